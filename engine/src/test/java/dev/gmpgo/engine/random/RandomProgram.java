package dev.gmpgo.engine.random;

import dev.gmpgo.engine.random.GoType.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A valid Go program that a seed determines, and whose output the specification determines. */
public final class RandomProgram {
  private static final int FUNCTIONS = 10;
  private static final String PRELUDE =
      """
      package main

      import (
      	"fmt"
      	"runtime"
      )

      var (
      	hash  uint64
      	fuel  int
      	knock = make(chan bool)
      )

      func trace(value any) {
      	for _, b := range []byte(fmt.Sprint(value)) {
      		hash = (hash ^ uint64(b)) * 1099511628211
      	}
      }

      func spent() bool {
      	fuel--
      	return fuel < 0
      }

      // pause lets another goroutine run in the middle of an expression.
      func pause[T any](value T) T {
      	knock <- true
      	runtime.Gosched()
      	return value
      }

      func whole[F float32 | float64](f F) int64 {
      	if f > -1e18 && f < 1e18 {
      		return int64(f)
      	}
      	return 0
      }

      func clip(s string) string { return s[max(0, len(s)-9):] }

      // grow always copies, since the capacity that append gives is not specified.
      func grow[T any](s []T, value T) []T { return append(s[len(s)/5:len(s):len(s)], value) }

      func upTo(n int) func(func(int) bool) {
      	return func(yield func(int) bool) {
      		for i := 0; i < n && yield(i); i++ {
      		}
      	}
      }

      func run(name string, f func()) {
      	defer func() { fmt.Println(name, recover() != nil, hash) }()
      	fuel = 150
      	f()
      }

      """;

  private final StringBuilder out = new StringBuilder(PRELUDE);
  private final Scope scope;
  private final RandomExpressions expressions;
  private final RandomStatements statements;

  private RandomProgram(long seed) {
    scope = new Scope(seed);
    expressions = new RandomExpressions(scope);
    statements = new RandomStatements(scope, expressions, out);
  }

  static String generate(long seed) {
    RandomProgram program = new RandomProgram(seed);
    program.types();
    program.globals();
    program.functions();
    program.mainFunction();
    return program.out.toString();
  }

  /** Writes programs into a folder, to compare with Go. Takes the folder, a seed and a count. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    long first = Long.parseLong(args[1]);
    for (long seed = first; seed < first + Long.parseLong(args[2]); seed++) {
      Files.writeString(folder.resolve("random" + seed + ".go"), generate(seed));
    }
  }

  private void types() {
    List<GoType> values = new ArrayList<>(GoType.NUMBERS);
    values.addAll(List.of(GoType.BOOL, GoType.STRING));
    values.add(scope.pick(values).array());
    List<GoType> structs = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      GoType struct = struct(values, structs);
      structs.add(struct);
      // Listed more than once, to be picked more often.
      scope.types.addAll(List.of(struct, struct, struct.pointer()));
    }
    scope.types.addAll(values);
    scope.types.add(scope.pick(structs).array());
    GoType row = scope.pick(values).array();
    scope.types.addAll(List.of(row, scope.oneIn(2) ? row.array() : row.slice()));
    scope.types.add(scope.pick(structs).slice());
    scope.types.add(scope.pick(values).slice());
    scope.types.add(scope.pick(GoType.NUMBERS).pointer());
    scope.types.add(expressions.integer().mapTo(scope.pick(structs)));
    scope.types.add(GoType.STRING.mapTo(scope.pick(values)));
  }

  private GoType struct(List<GoType> values, List<GoType> structs) {
    String name = scope.newName("T");
    List<GoType> fields = new ArrayList<>();
    out.append("type ").append(name).append(" struct {\n");
    for (int i = 0, count = 1 + scope.random.nextInt(4); i < count; i++) {
      fields.add(scope.pick(structs.isEmpty() || !scope.oneIn(4) ? values : structs));
      out.append("f").append(i).append(' ').append(fields.get(i)).append('\n');
    }
    out.append("}\n\n");
    return new GoType(name, Kind.STRUCT, fields);
  }

  /** One for each type, so that there is always a variable to be found. */
  private void globals() {
    for (GoType type : scope.types) {
      String name = scope.declare(type, true).name();
      out.append("var " + name + " " + type + " = " + expressions.literal(type) + "\n");
    }
  }

  /** Each calls only those before it. Pure ones spend no fuel, so they are few and shallow. */
  private void functions() {
    for (int i = 0; i < FUNCTIONS; i++) {
      String name = scope.newName("fn");
      boolean pure = i < FUNCTIONS / 2;
      scope.functions.add(statements.function(name, "\nfunc " + name, pure, pure ? 1 : 2));
    }
  }

  private void mainFunction() {
    out.append("\nfunc main() {\ngo func() {\nfor range knock {\n}\n}()\nfor range 3 {\n");
    for (Scope.Function function : scope.functions) {
      String call = expressions.call(function, 1);
      out.append("run(\"" + function.name() + "\", func() { " + call + " })\n");
    }
    out.append("run(\"globals\", func() {\n");
    for (Scope.Variable global : scope.variables) {
      statements.observe(global.name(), global.type());
    }
    out.append("})\n}\n}\n");
  }
}
