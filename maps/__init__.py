"""The battlefields that ship."""
