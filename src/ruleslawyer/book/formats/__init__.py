"""One reader a file format. Each gives blocks, and none decides what a section or a sentence is."""
