package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.Type;
import java.util.List;

/** Code that leaves several values on the stack, and owns the aggregates among them. */
record Tuple(Node code, List<Type> types) {}
