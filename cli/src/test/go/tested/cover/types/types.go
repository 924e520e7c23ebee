package types

type Name string
