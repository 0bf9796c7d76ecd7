"""Turns a table, its view and its log into panels: text, picture and controls, for any front end."""
