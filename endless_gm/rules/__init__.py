"""One module a feature. Siblings never import each other."""
