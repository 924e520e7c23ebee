package dev.gmpgo.grammar;

import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNType;

/**
 * Hides ANTLR's class of this name from the generated parser, which imports that with a wildcard.
 * The network that it would build serves only prediction and ANTLR's own recovery. This parser uses
 * neither, and building it would be most of the time that a short file takes on a cold JVM.
 */
final class ATNDeserializer {
  ATN deserialize(char[] unused) {
    return new ATN(ATNType.PARSER, 0);
  }
}
