package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.op;

import dev.gmpgo.compiler.check.Initializer;
import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.Substitution;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds the function that initialises a package. A function's lines are all in one file, so it
 * calls one part for each run of variables from the same file, and then each {@code init}.
 */
final class Initialization {
  private static final Signature NO_VALUES = new Signature("", "");

  final StaticData data;

  private final PackageLowering pkg;
  private final FunctionName name;
  private final Body calls;
  private int initCount;

  Initialization(PackageLowering pkg, GoPackage initialised, String tag) {
    String stem = initialised.prefix() + ".init";
    this.pkg = pkg;
    this.data = new StaticData(pkg);
    this.name = new FunctionName(stem + tag, stem);
    this.calls = new Body(new Code.Header(name.symbol, stem, "", NO_VALUES, true), null);
  }

  void setVariables(List<Initializer> initializers) {
    int next = 0;
    while (next < initializers.size()) {
      SourceFile source = initializers.get(next).source();
      String symbol = name.next(".vars").symbol;
      Code.Header header = new Code.Header(symbol, name.printed, source.name(), NO_VALUES, false);
      FunctionLowering part =
          new FunctionLowering(pkg, header, name, source, Substitution.NONE, null);
      while (next < initializers.size() && initializers.get(next).source() == source) {
        set(part, initializers.get(next++));
      }
      part.body.add(op(Op.RETURN));
      pkg.add(part.body);
      call(symbol);
    }
  }

  private void set(FunctionLowering part, Initializer initializer) {
    if (data.take(initializer)) {
      return;
    }
    part.takeNotesIfDebugged();
    part.mark(initializer.variables().get(0).pos());
    int scope = part.body.openScope();
    part.at(initializer.variables().get(0).pos());
    List<Place> targets = new ArrayList<>();
    for (VarSymbol variable : initializer.variables()) {
      targets.add(
          Variables.isBlank(variable)
              ? part.assignments.blankPlace()
              : part.variables.place(variable));
    }
    part.assignments.assign(targets, List.of(initializer.value()));
    part.body.closeScope(scope);
  }

  /** Adds a call of the package's next {@code init} function, and returns the name to give it. */
  FunctionName callNextInit() {
    FunctionName init = name.plus("." + initCount++);
    call(init.symbol);
    return init;
  }

  private void call(String symbol) {
    calls.add(op(Op.CALL, new Constant.Callee(symbol, NO_VALUES)));
  }

  /** The function's symbol, or null if it would do nothing. */
  @Nullable String finish() {
    if (calls.statements().isEmpty()) {
      return null;
    }
    calls.add(op(Op.RETURN));
    pkg.add(calls);
    return name.symbol;
  }
}
