package dev.gmpgo.vm.translate;

import static org.objectweb.asm.Opcodes.I2L;

import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.GoMap;
import java.util.List;
import org.objectweb.asm.MethodVisitor;

/** Translates the searches of maps whose kind of key has a way of its own. */
final class MapTranslator {
  private final MethodVisitor out;
  private final Operands operands;
  private final StructTranslator structs;
  private final Function function;
  private final Helpers helpers;

  MapTranslator(
      ClassBuilder owner, MethodVisitor out, Operands operands, StructTranslator structs) {
    this.out = out;
    this.operands = operands;
    this.structs = structs;
    function = owner.function;
    helpers = owner.translator.helpers;
  }

  /** Returns false, having done nothing, if the instruction is not one of those. */
  boolean translate(int pc) {
    int[] code = function.code.instructions;
    if (code[pc] != Op.MAP_FIND_R && code[pc] != Op.MAP_INSERT_R) {
      return false;
    }
    String verb = code[pc] == Op.MAP_FIND_R ? "find" : "insert";
    Type key = function.type(code[pc + 1]).key();
    if (key.kind == TypeKind.STRING) {
      operands.take(Jvm.name(GoMap.class), Jvm.STR);
      helpers.find(GoMap.class, verb.concat("String")).call(out);
    } else if (GoMap.keepsFields(key)) {
      List<Operand> fields = structs.takeFields(key).parts();
      operands.take(Jvm.name(GoMap.class));
      for (int i = 0; i < GoMap.MOST_KEY_WORDS; i++) {
        operands.load(i < fields.size() ? fields.get(i) : Operand.zero('w'));
      }
      helpers.find(GoMap.class, verb.concat("Fields")).call(out);
    } else {
      return false;
    }
    out.visitInsn(I2L);
    operands.produced('w');
    return true;
  }
}
