"""Private: reading and writing people's files, house rules, text and SVG."""
