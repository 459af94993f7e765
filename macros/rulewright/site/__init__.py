"""Games as Markdown pages and assets. Nothing here knows which engine will build them."""
