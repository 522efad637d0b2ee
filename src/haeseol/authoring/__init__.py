"""What inputs.py and figures.py import: gen, Reader, trace and draw."""
