package dev.gmpgo.grammar;

import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNType;

/**
 * Hides ANTLR's class of this name from the generated parser, which imports that with a wildcard.
 * The network that it would build serves only prediction and ANTLR's own recovery. This parser uses
 * neither, as {@code LookaheadTest} holds, and ANTLR has no option to leave it out. Building it
 * took a cold JVM 28 ms at best, in 15 runs of bench/hello.go with ANTLR's classes in the
 * class-data archive, on two busy cores: a sixth of that whole run.
 */
final class ATNDeserializer {
  ATN deserialize(char[] unused) {
    return new ATN(ATNType.PARSER, 0);
  }
}
