"""Records of what each release did, and the means to make and replay them. See docs/promises.md."""
