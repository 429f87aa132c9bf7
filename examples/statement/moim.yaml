name: statement
steps: [src/statement/main.py]
a2a:
  description: Turns a bank statement in a PDF into a spreadsheet.
  inputModes: [application/pdf, text/plain]
  outputModes: [text/plain, application/vnd.openxmlformats-officedocument.spreadsheetml.sheet]
