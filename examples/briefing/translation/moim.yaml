name: translation
a2a:
  description: Puts a research report into Korean, with approved wording only.
  inputModes: [application/json]
  outputModes: [text/plain, application/json]
