package dev.gmpgo.compiler.lower;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.compiler.check.CheckedPackage;
import dev.gmpgo.compiler.types.ConstSymbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugUnit;
import java.util.ArrayList;
import java.util.List;

/** The variables and the constants of a package's level, as a debugger is told of them. */
public record ShownNames(List<Constant.Global> variables, List<DebugUnit.NamedConstant> constants) {
  static final ShownNames NONE = new ShownNames(List.of(), List.of());

  static ShownNames of(CheckedPackage checked, Descriptions descriptions) {
    ShownNames shown = new ShownNames(new ArrayList<>(), new ArrayList<>());
    for (VarSymbol variable : checked.variables()) {
      if (!Variables.isBlank(variable)) {
        shown.variables.add(
            new Constant.Global(Symbols.qualified(variable), descriptions.of(variable.type())));
      }
    }
    for (String name : checked.pkg().names()) {
      if (checked.pkg().lookup(name) instanceof ConstSymbol constant) {
        Type type = Types.defaultType(constant.type());
        Constant value = ConstantValues.pooled(requireNonNull(constant.value()), type);
        if (value != null) {
          shown.constants.add(
              new DebugUnit.NamedConstant(
                  Symbols.qualified(constant),
                  descriptions.of(type),
                  Types.isUntyped(constant.type()),
                  value));
        }
      }
    }
    return shown;
  }
}
