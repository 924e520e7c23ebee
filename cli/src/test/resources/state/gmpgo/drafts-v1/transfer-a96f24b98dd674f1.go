package main // edited
