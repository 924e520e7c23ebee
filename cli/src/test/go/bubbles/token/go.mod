module bub

go 1.26
