"""The benchmark: `python -m tests.bench [--json]`. Its method is in docs/benchmark.md."""
