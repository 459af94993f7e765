/** Written by the generator at the top of the joined script. */
declare const SITE_CONFIG: {
  runtime: Record<string, string>;
  games: Record<string, { title: string; rules: string }>;
  directoryUrls: boolean;
};
