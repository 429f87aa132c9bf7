"""The process that imports a workflow's steps and runs its turns, many at once, on one event loop."""
