"""`python_source.rs` joins these files with those of `lab/scorer` that they import."""
