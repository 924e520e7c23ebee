package dev.gmpgo.engine.library;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Unit;

/**
 * The variables of package unicode: hundreds of tables, which its functions do not need. They are
 * built only for a program that names one, and the rest of the library may not.
 */
public final class UnicodeTables {
  public static final String PACKAGE = "unicode";
  public static final String INITIALIZER = PACKAGE + ".init";

  private UnicodeTables() {}

  public static boolean areNamedIn(Unit unit) {
    for (Code function : unit.functions()) {
      for (Constant constant : function.constants) {
        if (constant instanceof Constant.Global global
            && global.symbol().startsWith(PACKAGE + ".")) {
          return true;
        }
      }
    }
    return false;
  }
}
