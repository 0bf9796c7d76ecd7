"""The same panels on a local web page, for play without Discord."""
