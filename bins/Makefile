# Lets the commands work from inside this folder.
CALLED_FROM := bins/
include ../Makefile
