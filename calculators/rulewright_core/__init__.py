"""The rules core. It imports only icepool and the standard library, and does no I/O."""
