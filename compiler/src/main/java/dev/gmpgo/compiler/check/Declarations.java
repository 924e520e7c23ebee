package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Printer;
import java.util.ArrayList;
import java.util.List;

/** Turns the syntax of declarations into {@link Declaration}s and symbols. */
final class Declarations {
  private Declarations() {}

  /** The declarations of all but the methods, which need the package's types to exist first. */
  static List<Declaration> of(FileScope file, List<Decl> decls) {
    List<Declaration> all = new ArrayList<>();
    Decl.Const pattern = null;
    for (Decl decl : decls) {
      if (decl instanceof Decl.Const line) {
        pattern = ConstDeclaration.patternFor(line, pattern);
        for (int i = 0; i < line.names().size(); i++) {
          all.add(new ConstDeclaration(new Env(file), line, pattern, i));
        }
      } else if (decl instanceof Decl.Var line) {
        addVariables(file, line, all);
      } else if (decl instanceof Decl.Type type) {
        all.add(new TypeDeclaration(new Env(file), type));
      } else if (decl instanceof Decl.Func func && func.receiver() == null) {
        all.add(
            new FuncDeclaration(
                new Env(file), func, new FuncSymbol(func.name().id(), file.unit.pkg, null)));
      }
    }
    for (Declaration declaration : all) {
      declaration.attach();
      for (Symbol symbol : declaration.symbols) {
        symbol.setPackageLevel();
      }
    }
    return all;
  }

  private static void addVariables(FileScope file, Decl.Var line, List<Declaration> all) {
    int step = groupSize(line);
    for (int i = 0; i < line.names().size(); i += step) {
      Env env = new Env(file);
      List<VarSymbol> variables = new ArrayList<>();
      for (Expr.Name name : line.names().subList(i, i + step)) {
        variables.add(env.defineVariable(name));
      }
      all.add(new VarDeclaration(env, variables, line.type(), valuesFrom(line, i)));
    }
    checkCount(file, line);
  }

  /** How many of a line's variables go together: all if they share a value or have none. */
  private static int groupSize(Decl.Var line) {
    return line.values().size() > 1 ? 1 : line.names().size();
  }

  /** The value, if there is one, of the group of variables that starts at an index. */
  private static List<Expr> valuesFrom(Decl.Var line, int index) {
    return index < line.values().size() ? List.of(line.values().get(index)) : List.of();
  }

  private static void checkCount(FileScope file, Decl.Var line) {
    int names = line.names().size();
    int values = line.values().size();
    if (values > names) {
      Expr extra = line.values().get(names);
      file.error(extra.start(), "extra init expr " + Printer.text(extra));
    } else if (values > 1 && values < names) {
      Expr.Name name = line.names().get(values);
      file.error(name.pos(), "missing init expr for " + name.id());
    }
  }

  static FuncDeclaration method(FileScope file, Decl.Func decl, FuncSymbol symbol) {
    FuncDeclaration declaration = new FuncDeclaration(new Env(file), decl, symbol);
    declaration.attach();
    symbol.setPackageLevel();
    return declaration;
  }

  /** Checks the declarations of one statement, and brings each into scope in turn. */
  static void local(Env env, List<Decl> decls) {
    Decl.Const pattern = null;
    for (Decl decl : decls) {
      if (decl instanceof Decl.Const line) {
        pattern = ConstDeclaration.patternFor(line, pattern);
        localConstants(env, line, pattern);
      } else if (decl instanceof Decl.Var line) {
        localVariables(env, line);
      } else {
        TypeDeclaration type = new TypeDeclaration(env, (Decl.Type) decl);
        type.attach();
        env.declare(type.symbol, true);
        type.ensureResolved();
        type.finish();
      }
    }
  }

  private static void localConstants(Env env, Decl.Const line, Decl.Const pattern) {
    List<Symbol> constants = new ArrayList<>();
    for (int i = 0; i < line.names().size(); i++) {
      Declaration constant = new ConstDeclaration(env, line, pattern, i);
      constant.ensureResolved();
      constants.addAll(constant.symbols);
    }
    for (Symbol constant : constants) {
      env.declare(constant, true);
    }
  }

  private static void localVariables(Env env, Decl.Var line) {
    Type type = line.type() == null ? null : env.types.valueType(line.type());
    List<VarSymbol> variables = new ArrayList<>();
    for (Expr.Name name : line.names()) {
      VarSymbol variable = env.defineVariable(name);
      variable.setType(type == null ? BasicType.INVALID : type);
      variables.add(variable);
    }
    int step = groupSize(line);
    for (int i = 0; i < Math.min(variables.size(), line.values().size()); i += step) {
      env.assignments.initialize(variables.subList(i, i + step), type, line.values().get(i));
    }
    checkCount(env.file, line);
    for (VarSymbol variable : variables) {
      env.declare(variable, false);
    }
  }
}
