"""The runner inside every sandbox.

It is two processes. The supervisor talks to workers, holds turns' outputs and keeps time. The step process
runs the tenant's code, so whatever that code blocks, prints or crashes, the supervisor goes on answering.
"""
