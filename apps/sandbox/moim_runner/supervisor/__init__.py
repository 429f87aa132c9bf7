"""The process that workers talk to. It never runs a tenant's code."""
