name: research
a2a:
  description: Searches the product notes, and reports what they say with its sources.
  outputModes: [text/plain, application/json]
