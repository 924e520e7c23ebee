package calc

var notBuilt = onThisSystem
