package dev.gmpgo.engine.repl;

import dev.gmpgo.engine.repl.EntryCompiler.Compiled;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeDesc;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.value.Pointer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The bytecode of all the entries so far, which joins a machine while it runs. */
final class LiveCode implements Program {
  private static final Signature NILADIC = new Signature("", "");
  private static final TypeDesc SLOT_TYPE = new TypeDesc.Func(List.of(), List.of(), false);

  final MethodHistory methodHistory = new MethodHistory();

  private final Map<String, Code> functions = new ConcurrentHashMap<>();
  private final Map<String, TypeDef> types = new ConcurrentHashMap<>();
  private int entryCount;

  @Override
  public @Nullable Code function(String symbol) {
    return functions.get(symbol);
  }

  @Override
  public @Nullable TypeDef type(String symbol) {
    return types.get(symbol);
  }

  /** Any later entry may, and an image asks only once. */
  @Override
  public boolean convertsUnsafePointers() {
    return true;
  }

  /** Makes a file's functions and types the machine's, in place of any that had their symbols. */
  void install(Compiled file, Machine machine) {
    Map<TypeDef, TypeDef> changed = new LinkedHashMap<>();
    for (TypeDef type : file.unit().types()) {
      TypeDef before = types.put(type.symbol(), type);
      if (before != null && !before.methods().equals(type.methods())) {
        changed.put(before, type);
      }
    }
    for (Code code : file.unit().functions()) {
      functions.putIfAbsent(code.header.symbol(), code);
    }
    Image image = machine.image();
    for (Code code : file.unit().functions()) {
      String body = code.header.symbol();
      if (body.endsWith(file.tag()) && !Objects.equals(body, file.unit().initializer())) {
        String called = body.substring(0, body.length() - file.tag().length());
        Constant.Global slot = new Constant.Global("slot " + called, SLOT_TYPE);
        functions.computeIfAbsent(called, symbol -> callThrough(slot, symbol, code.header));
        ((Pointer) machine.global(image.global(slot)))
            .setRefVolatile(image.function(body).asValue());
      }
    }
    if (!changed.isEmpty()) {
      Pause.during(
          machine,
          () ->
              changed.forEach(
                  (before, after) -> methodHistory.replace(image.types, before, after)));
    }
  }

  private static Code callThrough(Constant.Global slot, String symbol, Code.Header body) {
    Signature signature = body.signature();
    Assembler code =
        new Assembler(new Code.Header(symbol, body.name(), body.file(), signature, true));
    code.op(Op.GLOBAL, slot).op(Op.PTR_GET_R);
    for (int i = 0; i < signature.params().length(); i++) {
      code.load(i);
    }
    return code.op(Op.CALL_CLOSURE, new Constant.Indirect(signature.dynamic()))
        .op(Op.RETURN)
        .finish();
  }

  /** A goroutine's start, which calls the functions in order. */
  Closure sequence(List<String> symbols, Image image) {
    Signature start = new Signature("r", "");
    Assembler code =
        new Assembler(new Code.Header("entry " + ++entryCount, "entry", "", start, true));
    for (String symbol : symbols) {
      code.op(Op.CALL, new Constant.Callee(symbol, NILADIC));
    }
    return new Closure(image.link(code.op(Op.RETURN).finish()), null);
  }
}
