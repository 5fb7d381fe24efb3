"""The report for a rulebook's author: one HTML file that opens offline."""
