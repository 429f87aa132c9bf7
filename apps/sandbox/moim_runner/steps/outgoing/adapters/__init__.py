"""One module for each HTTP library. None imports its library: `patch` is given the one that a step has."""
