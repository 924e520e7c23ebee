package kinds

import "embed"

type Tree = embed.FS

type FS = string
