module ex.test/m
go 1.26
