package dev.gmpgo.compiler.lower;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.compiler.check.CheckedPackage;
import dev.gmpgo.compiler.types.ConstSymbol;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugUnit;
import java.util.ArrayList;
import java.util.List;

/** The variables and the constants of a package's level, as a debugger is told of them. */
public record ShownNames(List<Constant.Global> variables, List<DebugUnit.NamedConstant> constants) {
  static ShownNames of(CheckedPackage checked, List<GoPackage> libraries, Descriptions types) {
    ShownNames shown = new ShownNames(new ArrayList<>(), new ArrayList<>());
    for (VarSymbol variable : checked.variables()) {
      if (!Variables.isBlank(variable)) {
        shown.add(variable, types);
      }
    }
    for (String name : checked.pkg().names()) {
      if (checked.pkg().lookup(name) instanceof ConstSymbol constant) {
        shown.add(constant, types);
      }
    }
    for (GoPackage library : libraries) {
      for (String name : List.copyOf(library.names())) {
        Symbol symbol = Symbol.isExported(name) ? library.lookup(name) : null;
        if (symbol instanceof VarSymbol variable) {
          shown.add(variable, types);
        } else if (symbol instanceof ConstSymbol constant) {
          shown.add(constant, types);
        }
      }
    }
    return shown;
  }

  private void add(VarSymbol variable, Descriptions types) {
    variables.add(new Constant.Global(Symbols.qualified(variable), types.of(variable.type())));
  }

  private void add(ConstSymbol constant, Descriptions types) {
    Type type = Types.defaultType(constant.type());
    Constant value = ConstantValues.pooled(requireNonNull(constant.value()), type);
    if (value != null) {
      constants.add(
          new DebugUnit.NamedConstant(
              Symbols.qualified(constant),
              types.of(type),
              Types.isUntyped(constant.type()),
              value));
    }
  }
}
