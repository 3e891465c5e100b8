// Generated from the Python types by scripts/page_types.py. Don't edit it.
