module example.com/stepped

go 1.26
