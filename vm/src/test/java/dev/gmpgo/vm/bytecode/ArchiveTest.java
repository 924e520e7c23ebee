package dev.gmpgo.vm.bytecode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ArchiveTest {
  private static final TypeDesc INT = new TypeDesc.Basic(TypeKind.INT);

  @Property(seed = "1", tries = 100)
  void aFunctionComesBackAsItWasWritten(
      @ForAll long word, @ForAll double real, @ForAll byte[] text) {
    Assembler code = new Assembler(header("wfr")).line(7).word(word);
    code.line(9).op(Op.CONST_F, new Constant.Real(real));
    code.op(Op.CONST_STR, new Constant.Text(new String(text, ISO_8859_1)));
    Code written = code.op(Op.RETURN).finish();

    Code read = archive(List.of(written), List.of()).function("p.f");

    assertEquals(written.header, read.header);
    assertEquals(written.constants, read.constants);
    assertEquals(Disassembler.list(written), Disassembler.list(read));
    assertEquals(7, read.lineAt(0));
    assertEquals(9, read.lineAt(read.instructions.length - 1));
  }

  @Example
  void aTypeIsFoundOnlyAsAType() {
    TypeDesc.Func getter = new TypeDesc.Func(List.of(), List.of(new TypeDesc.Array(INT, 3)), false);
    TypeDesc channel = new TypeDesc.Chan(TypeDesc.Direction.SEND, new TypeDesc.Map(INT, INT));
    TypeDesc struct =
        new TypeDesc.Struct(List.of(new TypeDesc.Field("c", "p", channel, "tag", false)));
    TypeDef.Method method =
        new TypeDef.Method(new TypeDesc.Method("Get", "", "", getter), true, "p.T.Get");
    TypeDef written = new TypeDef("p.T", "p", "p", "T", struct, List.of(method));

    Archive archive = archive(List.of(), List.of(written));

    assertEquals(written, archive.type("p.T"));
    assertNull(archive.function("p.T"));
  }

  @Example
  void codeThatMisusesTheStackIsNeverWritten() {
    Assembler code = new Assembler(header("w")).word(1).op(Op.NIL).op(Op.ADD).op(Op.RETURN);

    assertThrows(IllegalStateException.class, code::finish);
  }

  private static Code.Header header(String results) {
    return new Code.Header("p.f", "p.f", "p/f.go", new Signature("", results), false);
  }

  private static Archive archive(List<Code> functions, List<TypeDef> types) {
    return new Archive(
        ByteBuffer.wrap(Archive.write(List.of(new Unit(functions, types, Map.of(), null, false)))));
  }
}
