"""Castellan: tables, their storage, their panels, and the two front ends that show them."""
