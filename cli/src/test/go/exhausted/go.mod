module example.com/exhausted

go 1.26
