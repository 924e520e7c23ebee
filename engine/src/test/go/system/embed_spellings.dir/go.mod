module spellings

go 1.26
