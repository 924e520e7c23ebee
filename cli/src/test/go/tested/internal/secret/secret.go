package secret

const Word = "secret"
