package dev.gmpgo.vm.bytecode;

import static dev.gmpgo.vm.bytecode.Effect.COMPLETES;
import static dev.gmpgo.vm.bytecode.Effect.MAY_DIE;
import static dev.gmpgo.vm.bytecode.Effect.OFFERS;
import static dev.gmpgo.vm.bytecode.Effect.PARKS;
import static dev.gmpgo.vm.bytecode.Effect.READS_FRAMES;
import static dev.gmpgo.vm.bytecode.Effect.RECEIVES;
import static dev.gmpgo.vm.bytecode.Effect.SELECTS;
import static dev.gmpgo.vm.bytecode.Effect.SENDS;
import static dev.gmpgo.vm.bytecode.Effect.STARTS_GOROUTINE;
import static dev.gmpgo.vm.bytecode.Effect.SYNCHRONIZES;
import static dev.gmpgo.vm.bytecode.Effect.TOUCHES_UNNAMED;
import static dev.gmpgo.vm.bytecode.Effects.UNTOUCHED;
import static dev.gmpgo.vm.bytecode.Effects.does;
import static dev.gmpgo.vm.bytecode.Effects.reads;
import static dev.gmpgo.vm.bytecode.Effects.writes;
import static dev.gmpgo.vm.bytecode.Extent.AGGREGATE;
import static dev.gmpgo.vm.bytecode.Extent.ALL;
import static dev.gmpgo.vm.bytecode.Extent.APPENDED;
import static dev.gmpgo.vm.bytecode.Extent.KEY;
import static dev.gmpgo.vm.bytecode.Extent.POINTEE;
import static dev.gmpgo.vm.bytecode.Extent.PREFIX;
import static dev.gmpgo.vm.bytecode.Instruction.Flow.BRANCHES;
import static dev.gmpgo.vm.bytecode.Instruction.Flow.CALLS;
import static dev.gmpgo.vm.bytecode.Instruction.Flow.ENDS;
import static dev.gmpgo.vm.bytecode.Instruction.Flow.JUMPS;
import static dev.gmpgo.vm.bytecode.Instruction.Flow.MAY_PANIC;
import static dev.gmpgo.vm.bytecode.Instruction.Flow.MAY_STOP;
import static dev.gmpgo.vm.bytecode.Instruction.Flow.NEXT;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.CALLEE;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.ELEMENT;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.FIELD;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.INDIRECT;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.INT;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.LOCAL;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.NONE;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.SELECTOR;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.SHAPE;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.TARGET;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.TEXT;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.TYPE;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.TYPES;
import static dev.gmpgo.vm.bytecode.Instruction.Immediates.WORD;

import dev.gmpgo.vm.bytecode.Instruction.Immediates;

/**
 * The table of instructions. A stack picture reads before&gt;after, top last, in the letters of
 * {@link Kind}; "*" means that it depends on the immediate or on the stack. After the flow
 * come the {@link Effects}, which every instruction that takes a reference must give. Operands
 * count from 0, the deepest.
 *
 * <p>The numbers are dense, and otherwise mean nothing.
 *
 * <p>The formatter leaves this file alone, so that a row stays on one line.
 */
public final class Op {
  public static final int COUNT = 206;
  private static final Instruction[] ROWS = new Instruction[COUNT];

  // Constants and locals.
  public static final int CONST_SMALL = 0; static { row(CONST_SMALL, "const.small", INT, ">w", NEXT); }
  public static final int CONST_W = 1; static { row(CONST_W, "const.w", WORD, ">w", NEXT); }
  public static final int CONST_F = 2; static { row(CONST_F, "const.f", Immediates.REAL, ">f", NEXT); }
  public static final int CONST_STR = 3; static { row(CONST_STR, "const.str", TEXT, ">r", NEXT); }
  public static final int NIL = 4; static { row(NIL, "nil", NONE, ">r", NEXT); }
  public static final int LOAD_W = 5; static { row(LOAD_W, "load.w", LOCAL, ">w", NEXT); }
  public static final int LOAD_F = 6; static { row(LOAD_F, "load.f", LOCAL, ">f", NEXT); }
  public static final int LOAD_R = 7; static { row(LOAD_R, "load.r", LOCAL, ">r", NEXT); }
  public static final int STORE_W = 8; static { row(STORE_W, "store.w", LOCAL, "w>", NEXT); }
  public static final int STORE_F = 9; static { row(STORE_F, "store.f", LOCAL, "f>", NEXT); }
  public static final int STORE_R = 10; static { row(STORE_R, "store.r", LOCAL, "r>", NEXT, UNTOUCHED); }
  public static final int POP = 11; static { row(POP, "pop", NONE, "*", NEXT, UNTOUCHED); }
  public static final int DUP = 12; static { row(DUP, "dup", NONE, "*", NEXT, UNTOUCHED); }

  // Control.
  public static final int JUMP = 13; static { row(JUMP, "jump", TARGET, ">", JUMPS); }
  public static final int JUMP_IF = 14; static { row(JUMP_IF, "jump.if", TARGET, "w>", BRANCHES); }
  public static final int JUMP_UNLESS = 15; static { row(JUMP_UNLESS, "jump.unless", TARGET, "w>", BRANCHES); }
  /** A place to be preempted: at each loop head, with an empty stack, and on entering a function that calls. */
  public static final int POLL = 16; static { row(POLL, "poll", NONE, ">", MAY_STOP); }
  public static final int CALL = 17; static { row(CALL, "call", CALLEE, "*", CALLS, UNTOUCHED); }
  public static final int CALL_CLOSURE = 18; static { row(CALL_CLOSURE, "call.closure", INDIRECT, "*", CALLS, UNTOUCHED); }
  public static final int CALL_METHOD = 19; static { row(CALL_METHOD, "call.method", SELECTOR, "*", CALLS, UNTOUCHED); }
  /** The stack holds the results and nothing else. */
  public static final int RETURN = 20; static { row(RETURN, "return", NONE, "*", ENDS, UNTOUCHED); }
  /** A declared function as a func value. */
  public static final int FUNC = 21; static { row(FUNC, "func", CALLEE, ">r", NEXT); }
  /** A function literal over an environment: a struct of what it captures, or nil. */
  public static final int CLOSURE = 22; static { row(CLOSURE, "closure", CALLEE, "r>r", NEXT, UNTOUCHED); }
  public static final int CLOSURE_ENV = 23; static { row(CLOSURE_ENV, "closure.env", NONE, "r>r", NEXT, UNTOUCHED); }
  /** Starts a goroutine on a func value with no parameters or results. */
  public static final int GO = 24; static { row(GO, "go", NONE, "r>", MAY_PANIC, does(STARTS_GOROUTINE)); }
  /** Takes an interface. */
  public static final int PANIC = 25; static { row(PANIC, "panic", NONE, "r>", ENDS, does(READS_FRAMES)); }
  public static final int RECOVER = 26; static { row(RECOVER, "recover", NONE, ">r", MAY_STOP, does(READS_FRAMES)); }
  public static final int DEFER_LIST = 27; static { row(DEFER_LIST, "defer.list", NONE, ">r", NEXT); }
  /** List, then a func value with no parameters or results. */
  public static final int DEFER_PUSH = 28; static { row(DEFER_PUSH, "defer.push", NONE, "rr>", NEXT, UNTOUCHED); }
  /** Whether a list, which may be nil, has calls left. */
  public static final int DEFER_PENDING = 29; static { row(DEFER_PENDING, "defer.pending", NONE, "r>w", NEXT, UNTOUCHED); }
  public static final int DEFER_POP = 30; static { row(DEFER_POP, "defer.pop", NONE, "r>r", NEXT, UNTOUCHED); }

  // Integers. All work on 64 bits; a narrower result is then wrapped.
  public static final int ADD = 31; static { row(ADD, "add", NONE, "ww>w", NEXT); }
  public static final int SUB = 32; static { row(SUB, "sub", NONE, "ww>w", NEXT); }
  public static final int MUL = 33; static { row(MUL, "mul", NONE, "ww>w", NEXT); }
  public static final int DIV_I = 34; static { row(DIV_I, "div.i", NONE, "ww>w", MAY_PANIC); }
  public static final int DIV_U = 35; static { row(DIV_U, "div.u", NONE, "ww>w", MAY_PANIC); }
  public static final int REM_I = 36; static { row(REM_I, "rem.i", NONE, "ww>w", MAY_PANIC); }
  public static final int REM_U = 37; static { row(REM_U, "rem.u", NONE, "ww>w", MAY_PANIC); }
  public static final int AND = 38; static { row(AND, "and", NONE, "ww>w", NEXT); }
  public static final int OR = 39; static { row(OR, "or", NONE, "ww>w", NEXT); }
  public static final int XOR = 40; static { row(XOR, "xor", NONE, "ww>w", NEXT); }
  public static final int AND_NOT = 41; static { row(AND_NOT, "and.not", NONE, "ww>w", NEXT); }
  /** Shifts read their count as unsigned, and it may exceed 63. */
  public static final int SHL = 42; static { row(SHL, "shl", NONE, "ww>w", NEXT); }
  public static final int SHR_I = 43; static { row(SHR_I, "shr.i", NONE, "ww>w", NEXT); }
  public static final int SHR_U = 44; static { row(SHR_U, "shr.u", NONE, "ww>w", NEXT); }
  /** Panics if a signed count is negative. */
  public static final int CHECK_SHIFT = 45; static { row(CHECK_SHIFT, "check.shift", NONE, "w>w", MAY_PANIC); }
  public static final int NEG = 46; static { row(NEG, "neg", NONE, "w>w", NEXT); }
  public static final int COMPLEMENT = 47; static { row(COMPLEMENT, "complement", NONE, "w>w", NEXT); }
  public static final int NOT = 48; static { row(NOT, "not", NONE, "w>w", NEXT); }
  public static final int WRAP_I8 = 49; static { row(WRAP_I8, "wrap.i8", NONE, "w>w", NEXT); }
  public static final int WRAP_U8 = 50; static { row(WRAP_U8, "wrap.u8", NONE, "w>w", NEXT); }
  public static final int WRAP_I16 = 51; static { row(WRAP_I16, "wrap.i16", NONE, "w>w", NEXT); }
  public static final int WRAP_U16 = 52; static { row(WRAP_U16, "wrap.u16", NONE, "w>w", NEXT); }
  public static final int WRAP_I32 = 53; static { row(WRAP_I32, "wrap.i32", NONE, "w>w", NEXT); }
  public static final int WRAP_U32 = 54; static { row(WRAP_U32, "wrap.u32", NONE, "w>w", NEXT); }
  /** Signed. The immediate says how the operands' type is stored. */
  public static final int MIN_I = 204; static { row(MIN_I, "min.i", ELEMENT, "ww>w", NEXT); }
  public static final int MAX_I = 205; static { row(MAX_I, "max.i", ELEMENT, "ww>w", NEXT); }
  public static final int EQ = 55; static { row(EQ, "eq", NONE, "ww>w", NEXT); }
  public static final int NE = 56; static { row(NE, "ne", NONE, "ww>w", NEXT); }
  public static final int LT_I = 57; static { row(LT_I, "lt.i", NONE, "ww>w", NEXT); }
  public static final int LE_I = 58; static { row(LE_I, "le.i", NONE, "ww>w", NEXT); }
  public static final int GT_I = 59; static { row(GT_I, "gt.i", NONE, "ww>w", NEXT); }
  public static final int GE_I = 60; static { row(GE_I, "ge.i", NONE, "ww>w", NEXT); }
  public static final int LT_U = 61; static { row(LT_U, "lt.u", NONE, "ww>w", NEXT); }
  public static final int LE_U = 62; static { row(LE_U, "le.u", NONE, "ww>w", NEXT); }
  public static final int GT_U = 63; static { row(GT_U, "gt.u", NONE, "ww>w", NEXT); }
  public static final int GE_U = 64; static { row(GE_U, "ge.u", NONE, "ww>w", NEXT); }

  // Floats. All work on 64 bits; a float32 result is then rounded.
  public static final int ADD_F = 65; static { row(ADD_F, "add.f", NONE, "ff>f", NEXT); }
  public static final int SUB_F = 66; static { row(SUB_F, "sub.f", NONE, "ff>f", NEXT); }
  public static final int MUL_F = 67; static { row(MUL_F, "mul.f", NONE, "ff>f", NEXT); }
  public static final int DIV_F = 68; static { row(DIV_F, "div.f", NONE, "ff>f", NEXT); }
  public static final int NEG_F = 69; static { row(NEG_F, "neg.f", NONE, "f>f", NEXT); }
  public static final int MIN_F = 70; static { row(MIN_F, "min.f", NONE, "ff>f", NEXT); }
  public static final int MAX_F = 71; static { row(MAX_F, "max.f", NONE, "ff>f", NEXT); }
  public static final int ROUND_F32 = 72; static { row(ROUND_F32, "round.f32", NONE, "f>f", NEXT); }
  public static final int EQ_F = 73; static { row(EQ_F, "eq.f", NONE, "ff>w", NEXT); }
  public static final int NE_F = 74; static { row(NE_F, "ne.f", NONE, "ff>w", NEXT); }
  public static final int LT_F = 75; static { row(LT_F, "lt.f", NONE, "ff>w", NEXT); }
  public static final int LE_F = 76; static { row(LE_F, "le.f", NONE, "ff>w", NEXT); }
  public static final int GT_F = 77; static { row(GT_F, "gt.f", NONE, "ff>w", NEXT); }
  public static final int GE_F = 78; static { row(GE_F, "ge.f", NONE, "ff>w", NEXT); }
  public static final int I64_TO_F64 = 79; static { row(I64_TO_F64, "i64.to.f64", NONE, "w>f", NEXT); }
  public static final int U64_TO_F64 = 80; static { row(U64_TO_F64, "u64.to.f64", NONE, "w>f", NEXT); }
  public static final int I64_TO_F32 = 81; static { row(I64_TO_F32, "i64.to.f32", NONE, "w>f", NEXT); }
  public static final int U64_TO_F32 = 82; static { row(U64_TO_F32, "u64.to.f32", NONE, "w>f", NEXT); }
  /** Also the first step towards uint32. */
  public static final int F_TO_I64 = 83; static { row(F_TO_I64, "f.to.i64", NONE, "f>w", NEXT); }
  public static final int F_TO_U64 = 84; static { row(F_TO_U64, "f.to.u64", NONE, "f>w", NEXT); }
  /** Also the first step towards the 8- and 16-bit types. */
  public static final int F_TO_I32 = 85; static { row(F_TO_I32, "f.to.i32", NONE, "f>w", NEXT); }
  public static final int F_TO_BITS = 86; static { row(F_TO_BITS, "f.to.bits", NONE, "f>w", NEXT); }
  public static final int BITS_TO_F = 87; static { row(BITS_TO_F, "bits.to.f", NONE, "w>f", NEXT); }

  // Complex numbers.
  public static final int COMPLEX = 88; static { row(COMPLEX, "complex", NONE, "ff>r", NEXT); }
  public static final int REAL = 89; static { row(REAL, "real", NONE, "r>f", NEXT, UNTOUCHED); }
  public static final int IMAG = 90; static { row(IMAG, "imag", NONE, "r>f", NEXT, UNTOUCHED); }
  public static final int ADD_C = 91; static { row(ADD_C, "add.c", NONE, "rr>r", NEXT, UNTOUCHED); }
  public static final int SUB_C = 92; static { row(SUB_C, "sub.c", NONE, "rr>r", NEXT, UNTOUCHED); }
  public static final int MUL_C = 93; static { row(MUL_C, "mul.c", NONE, "rr>r", NEXT, UNTOUCHED); }
  public static final int DIV_C = 94; static { row(DIV_C, "div.c", NONE, "rr>r", NEXT, UNTOUCHED); }
  public static final int NEG_C = 95; static { row(NEG_C, "neg.c", NONE, "r>r", NEXT, UNTOUCHED); }
  public static final int ROUND_C64 = 96; static { row(ROUND_C64, "round.c64", NONE, "r>r", NEXT, UNTOUCHED); }

  // Strings.
  public static final int STR_LEN = 97; static { row(STR_LEN, "str.len", NONE, "r>w", NEXT, UNTOUCHED); }
  public static final int STR_INDEX = 98; static { row(STR_INDEX, "str.index", NONE, "rw>w", MAY_PANIC, UNTOUCHED); }
  public static final int STR_SLICE = 99; static { row(STR_SLICE, "str.slice", NONE, "rww>r", MAY_PANIC, UNTOUCHED); }
  public static final int STR_CONCAT = 100; static { row(STR_CONCAT, "str.concat", NONE, "rr>r", NEXT, does(MAY_DIE)); }
  public static final int STR_EQ = 101; static { row(STR_EQ, "str.eq", NONE, "rr>w", NEXT, UNTOUCHED); }
  /** Negative, zero or positive. */
  public static final int STR_COMPARE = 102; static { row(STR_COMPARE, "str.compare", NONE, "rr>w", NEXT, UNTOUCHED); }
  /** The rune at a valid offset, with its width in bytes in the upper 32 bits. */
  public static final int STR_DECODE = 103; static { row(STR_DECODE, "str.decode", NONE, "rw>w", NEXT, UNTOUCHED); }
  public static final int STR_OF_RUNE = 104; static { row(STR_OF_RUNE, "str.of.rune", NONE, "w>r", NEXT); }
  public static final int STR_OF_BYTES = 105; static { row(STR_OF_BYTES, "str.of.bytes", NONE, "r>r", NEXT, reads(0, ALL), does(TOUCHES_UNNAMED)); }
  public static final int STR_OF_RUNES = 106; static { row(STR_OF_RUNES, "str.of.runes", NONE, "r>r", NEXT, reads(0, ALL), does(TOUCHES_UNNAMED)); }
  public static final int STR_TO_BYTES = 107; static { row(STR_TO_BYTES, "str.to.bytes", NONE, "r>r", NEXT, UNTOUCHED); }
  public static final int STR_TO_RUNES = 108; static { row(STR_TO_RUNES, "str.to.runes", NONE, "r>r", NEXT, UNTOUCHED); }

  // Any reference.
  public static final int IS_NIL = 109; static { row(IS_NIL, "is.nil", NONE, "r>w", NEXT, UNTOUCHED); }
  /** Identity, which is equality for channels and for pointers to structs. */
  public static final int SAME = 110; static { row(SAME, "same", NONE, "rr>w", NEXT, UNTOUCHED); }
  /** Go's == on any comparable type held as a reference. */
  public static final int EQUAL = 111; static { row(EQUAL, "equal", TYPE, "rr>w", MAY_PANIC, reads(1, AGGREGATE), reads(0, AGGREGATE), does(TOUCHES_UNNAMED)); }
  public static final int CHECK_NIL = 112; static { row(CHECK_NIL, "check.nil", NONE, "r>r", MAY_PANIC, UNTOUCHED); }
  /** An unsafe.Pointer as a uintptr. */
  public static final int ADDRESS = 113; static { row(ADDRESS, "address", NONE, "r>w", NEXT, UNTOUCHED); }

  // Aggregates.
  public static final int ZERO = 114; static { row(ZERO, "zero", TYPE, ">r", NEXT); }
  /** Replaces the nil that a missing map entry or a closed channel gave. */
  public static final int OR_ZERO = 115; static { row(OR_ZERO, "or.zero", TYPE, "r>r", NEXT, UNTOUCHED); }
  /** Panics on nil, so it is also how a pointer is followed. */
  public static final int CLONE = 116; static { row(CLONE, "clone", TYPE, "r>r", MAY_PANIC, reads(0, AGGREGATE)); }
  /** Overwrites the contents of the first with those of the second. */
  public static final int ASSIGN = 117; static { row(ASSIGN, "assign", TYPE, "rr>", MAY_PANIC, reads(1, AGGREGATE), writes(0, AGGREGATE)); }
  /** Takes every field, and owns the aggregates among them. */
  public static final int STRUCT = 118; static { row(STRUCT, "struct", SHAPE, "*", NEXT, UNTOUCHED); }
  public static final int FIELD_GET_W = 119; static { row(FIELD_GET_W, "field.get.w", FIELD, "r>w", MAY_PANIC, reads(0, Extent.FIELD)); }
  public static final int FIELD_GET_F = 120; static { row(FIELD_GET_F, "field.get.f", FIELD, "r>f", MAY_PANIC, reads(0, Extent.FIELD)); }
  public static final int FIELD_GET_R = 121; static { row(FIELD_GET_R, "field.get.r", FIELD, "r>r", MAY_PANIC, reads(0, Extent.FIELD)); }
  public static final int FIELD_SET_W = 122; static { row(FIELD_SET_W, "field.set.w", FIELD, "rw>", MAY_PANIC, writes(0, Extent.FIELD)); }
  public static final int FIELD_SET_F = 123; static { row(FIELD_SET_F, "field.set.f", FIELD, "rf>", MAY_PANIC, writes(0, Extent.FIELD)); }
  public static final int FIELD_SET_R = 124; static { row(FIELD_SET_R, "field.set.r", FIELD, "rr>", MAY_PANIC, writes(0, Extent.FIELD)); }
  /** Not for an aggregate field, which is its own address. */
  public static final int FIELD_ADDR = 125; static { row(FIELD_ADDR, "field.addr", FIELD, "r>r", MAY_PANIC, UNTOUCHED); }

  // Cells, and pointers to anything but an aggregate.
  /** The variable's cell, or the aggregate itself. */
  public static final int GLOBAL = 126; static { row(GLOBAL, "global", Immediates.GLOBAL, ">r", NEXT); }
  public static final int CELL = 127; static { row(CELL, "cell", NONE, ">r", NEXT); }
  public static final int CELL_GET_W = 128; static { row(CELL_GET_W, "cell.get.w", NONE, "r>w", NEXT, reads(0, ALL)); }
  public static final int CELL_GET_F = 129; static { row(CELL_GET_F, "cell.get.f", NONE, "r>f", NEXT, reads(0, ALL)); }
  public static final int CELL_GET_R = 130; static { row(CELL_GET_R, "cell.get.r", NONE, "r>r", NEXT, reads(0, ALL)); }
  public static final int CELL_SET_W = 131; static { row(CELL_SET_W, "cell.set.w", NONE, "rw>", NEXT, writes(0, ALL)); }
  public static final int CELL_SET_F = 132; static { row(CELL_SET_F, "cell.set.f", NONE, "rf>", NEXT, writes(0, ALL)); }
  public static final int CELL_SET_R = 133; static { row(CELL_SET_R, "cell.set.r", NONE, "rr>", NEXT, writes(0, ALL)); }
  public static final int PTR_GET_W = 134; static { row(PTR_GET_W, "ptr.get.w", NONE, "r>w", MAY_PANIC, reads(0, POINTEE)); }
  public static final int PTR_GET_F = 135; static { row(PTR_GET_F, "ptr.get.f", NONE, "r>f", MAY_PANIC, reads(0, POINTEE)); }
  public static final int PTR_GET_R = 136; static { row(PTR_GET_R, "ptr.get.r", NONE, "r>r", MAY_PANIC, reads(0, POINTEE)); }
  public static final int PTR_SET_W = 137; static { row(PTR_SET_W, "ptr.set.w", NONE, "rw>", MAY_PANIC, writes(0, POINTEE)); }
  public static final int PTR_SET_F = 138; static { row(PTR_SET_F, "ptr.set.f", NONE, "rf>", MAY_PANIC, writes(0, POINTEE)); }
  public static final int PTR_SET_R = 139; static { row(PTR_SET_R, "ptr.set.r", NONE, "rr>", MAY_PANIC, writes(0, POINTEE)); }

  // Slices and arrays. A TYPE is that of the elements.
  public static final int LEN = 140; static { row(LEN, "len", NONE, "r>w", NEXT, UNTOUCHED); }
  public static final int CAP = 141; static { row(CAP, "cap", NONE, "r>w", NEXT, UNTOUCHED); }
  public static final int MAKE_SLICE = 142; static { row(MAKE_SLICE, "make.slice", TYPE, "ww>r", MAY_PANIC); }
  /** The immediate is 1 for an array, which the panic's text calls a length. */
  public static final int SLICE = 143; static { row(SLICE, "slice", INT, "rww>r", MAY_PANIC, UNTOUCHED); }
  public static final int SLICE_FULL = 144; static { row(SLICE_FULL, "slice.full", INT, "rwww>r", MAY_PANIC, UNTOUCHED); }
  /** A pointer to an array of the given length. */
  public static final int SLICE_TO_ARRAY = 145; static { row(SLICE_TO_ARRAY, "slice.to.array", INT, "r>r", MAY_PANIC, UNTOUCHED); }
  public static final int ELEM_GET_W = 146; static { row(ELEM_GET_W, "elem.get.w", ELEMENT, "rw>w", MAY_PANIC, reads(0, Extent.ELEMENT, 1)); }
  public static final int ELEM_GET_F = 147; static { row(ELEM_GET_F, "elem.get.f", ELEMENT, "rw>f", MAY_PANIC, reads(0, Extent.ELEMENT, 1)); }
  public static final int ELEM_GET_R = 148; static { row(ELEM_GET_R, "elem.get.r", NONE, "rw>r", MAY_PANIC, reads(0, Extent.ELEMENT, 1)); }
  /** The only way to reach an aggregate element. */
  public static final int ELEM_AGGREGATE = 149; static { row(ELEM_AGGREGATE, "elem.aggregate", TYPE, "rw>r", MAY_PANIC, UNTOUCHED); }
  public static final int ELEM_SET_W = 150; static { row(ELEM_SET_W, "elem.set.w", ELEMENT, "rww>", MAY_PANIC, writes(0, Extent.ELEMENT, 1)); }
  public static final int ELEM_SET_F = 151; static { row(ELEM_SET_F, "elem.set.f", ELEMENT, "rwf>", MAY_PANIC, writes(0, Extent.ELEMENT, 1)); }
  /** May also give a struct to an element of a literal being built. */
  public static final int ELEM_SET_R = 152; static { row(ELEM_SET_R, "elem.set.r", NONE, "rwr>", MAY_PANIC, writes(0, Extent.ELEMENT, 1)); }
  public static final int ELEM_ADDR = 153; static { row(ELEM_ADDR, "elem.addr", ELEMENT, "rw>r", MAY_PANIC, UNTOUCHED); }
  public static final int APPEND_W = 154; static { row(APPEND_W, "append.w", TYPE, "rw>r", NEXT, writes(0, APPENDED), does(MAY_DIE)); }
  public static final int APPEND_F = 155; static { row(APPEND_F, "append.f", TYPE, "rf>r", NEXT, writes(0, APPENDED), does(MAY_DIE)); }
  /** Owns an aggregate that it is given. */
  public static final int APPEND_R = 156; static { row(APPEND_R, "append.r", TYPE, "rr>r", NEXT, writes(0, APPENDED), does(MAY_DIE)); }
  public static final int APPEND_SLICE = 157; static { row(APPEND_SLICE, "append.slice", TYPE, "rr>r", NEXT, reads(1, ALL), writes(0, APPENDED, 1), does(MAY_DIE)); }
  public static final int APPEND_STR = 158; static { row(APPEND_STR, "append.str", NONE, "rr>r", NEXT, writes(0, APPENDED, 1), does(MAY_DIE)); }
  public static final int COPY = 159; static { row(COPY, "copy", TYPE, "rr>w", NEXT, reads(1, PREFIX, 0), writes(0, PREFIX, 1), does(MAY_DIE)); }
  public static final int COPY_STR = 160; static { row(COPY_STR, "copy.str", NONE, "rr>w", NEXT, writes(0, PREFIX, 1), does(MAY_DIE)); }
  public static final int CLEAR = 161; static { row(CLEAR, "clear", TYPE, "r>", NEXT, writes(0, ALL), does(MAY_DIE)); }

  // Maps. An entry is a word, -1 if absent, and is used before any other code runs. A TYPE is the map's.
  public static final int MAKE_MAP = 162; static { row(MAKE_MAP, "make.map", TYPE, "w>r", NEXT, does(MAY_DIE)); }
  public static final int MAP_LEN = 163; static { row(MAP_LEN, "map.len", NONE, "r>w", NEXT, reads(0, ALL), does(MAY_DIE)); }
  public static final int MAP_FIND_W = 164; static { row(MAP_FIND_W, "map.find.w", TYPE, "rw>w", NEXT, reads(0, ALL), does(MAY_DIE)); }
  public static final int MAP_FIND_R = 165; static { row(MAP_FIND_R, "map.find.r", TYPE, "rr>w", MAY_PANIC, reads(0, ALL), reads(1, KEY)); }
  /** Finds the key's entry, or adds one whose value is zero or nil. */
  public static final int MAP_INSERT_W = 166; static { row(MAP_INSERT_W, "map.insert.w", TYPE, "rw>w", MAY_PANIC, writes(0, ALL)); }
  /** Clones an aggregate key itself, when it keeps it. */
  public static final int MAP_INSERT_R = 167; static { row(MAP_INSERT_R, "map.insert.r", TYPE, "rr>w", MAY_PANIC, writes(0, ALL), reads(1, KEY)); }
  public static final int MAP_KEY_W = 168; static { row(MAP_KEY_W, "map.key.w", NONE, "rw>w", NEXT, does(COMPLETES, MAY_DIE)); }
  public static final int MAP_KEY_R = 169; static { row(MAP_KEY_R, "map.key.r", NONE, "rw>r", NEXT, does(COMPLETES, MAY_DIE)); }
  /** Zero or nil for an absent entry. */
  public static final int MAP_VALUE_W = 170; static { row(MAP_VALUE_W, "map.value.w", NONE, "rw>w", NEXT, does(COMPLETES, MAY_DIE)); }
  public static final int MAP_VALUE_R = 171; static { row(MAP_VALUE_R, "map.value.r", NONE, "rw>r", NEXT, does(COMPLETES, MAY_DIE)); }
  public static final int MAP_STORE_W = 172; static { row(MAP_STORE_W, "map.store.w", NONE, "rww>", NEXT, does(COMPLETES, MAY_DIE)); }
  public static final int MAP_STORE_R = 173; static { row(MAP_STORE_R, "map.store.r", NONE, "rwr>", NEXT, does(COMPLETES, MAY_DIE)); }
  /** Map, then entry. */
  public static final int MAP_DELETE = 174; static { row(MAP_DELETE, "map.delete", NONE, "rw>", NEXT, writes(0, ALL), does(COMPLETES, MAY_DIE)); }
  public static final int MAP_CLEAR = 175; static { row(MAP_CLEAR, "map.clear", NONE, "r>", NEXT, writes(0, ALL), does(MAY_DIE)); }
  public static final int MAP_ITERATE = 176; static { row(MAP_ITERATE, "map.iterate", NONE, "r>r", NEXT, reads(0, ALL), does(MAY_DIE)); }
  /** An iterator's next entry. */
  public static final int MAP_NEXT = 177; static { row(MAP_NEXT, "map.next", NONE, "r>w", NEXT, reads(0, ALL), does(MAY_DIE)); }

  // Interfaces. Converting one interface type to another takes no instruction.
  public static final int BOX_W = 178; static { row(BOX_W, "box.w", TYPE, "w>r", NEXT); }
  public static final int BOX_R = 179; static { row(BOX_R, "box.r", TYPE, "r>r", NEXT, UNTOUCHED); }
  public static final int UNBOX_W = 180; static { row(UNBOX_W, "unbox.w", NONE, "r>w", NEXT, UNTOUCHED); }
  public static final int UNBOX_R = 181; static { row(UNBOX_R, "unbox.r", NONE, "r>r", NEXT, UNTOUCHED); }
  /** Whether the dynamic type is the given one, or implements it. */
  public static final int IS_TYPE = 182; static { row(IS_TYPE, "is.type", TYPE, "r>w", NEXT, UNTOUCHED); }
  /** The number of the first type in a list that {@code is.type} accepts, or -1. The list is the parameters of a func type. */
  public static final int TYPE_CASE = 202; static { row(TYPE_CASE, "type.case", TYPE, "r>w", NEXT, UNTOUCHED); }
  /** Leaves the interface. The types are the asserted one, then the operand's. */
  public static final int ASSERT = 183; static { row(ASSERT, "assert", TYPES, "r>r", MAY_PANIC, UNTOUCHED); }

  // Channels. What may park leaves its outcome in the goroutine, for the instructions right after it.
  /** The type is that of the elements. */
  public static final int MAKE_CHAN = 184; static { row(MAKE_CHAN, "make.chan", TYPE, "w>r", MAY_PANIC); }
  public static final int CHAN_LEN = 185; static { row(CHAN_LEN, "chan.len", NONE, "r>w", NEXT, does(SYNCHRONIZES)); }
  public static final int CHAN_CAP = 186; static { row(CHAN_CAP, "chan.cap", NONE, "r>w", NEXT, UNTOUCHED); }
  public static final int CLOSE = 187; static { row(CLOSE, "close", NONE, "r>", MAY_PANIC, does(SYNCHRONIZES)); }
  public static final int SEND_W = 188; static { row(SEND_W, "send.w", NONE, "rw>", MAY_STOP, does(SYNCHRONIZES, SENDS, PARKS)); }
  public static final int SEND_R = 189; static { row(SEND_R, "send.r", NONE, "rr>", MAY_STOP, does(SYNCHRONIZES, SENDS, PARKS)); }
  /** Follows each send, and opens each send case: panics if the channel was closed. */
  public static final int SENT = 190; static { row(SENT, "sent", NONE, ">", MAY_PANIC); }
  public static final int RECV = 191; static { row(RECV, "recv", NONE, "r>", MAY_STOP, does(SYNCHRONIZES, RECEIVES, PARKS)); }
  public static final int RECEIVED_OK = 192; static { row(RECEIVED_OK, "received.ok", NONE, ">w", NEXT); }
  public static final int RECEIVED_W = 193; static { row(RECEIVED_W, "received.w", NONE, ">w", NEXT); }
  /** Also clears the value, so it is read at most once. */
  public static final int RECEIVED_R = 194; static { row(RECEIVED_R, "received.r", NONE, ">r", NEXT); }
  /** Cases are added in order, with no call between the first and the select. */
  public static final int CASE_RECV = 195; static { row(CASE_RECV, "case.recv", NONE, "r>", NEXT, does(OFFERS, RECEIVES)); }
  public static final int CASE_SEND_W = 196; static { row(CASE_SEND_W, "case.send.w", NONE, "rw>", NEXT, does(OFFERS, SENDS)); }
  public static final int CASE_SEND_R = 197; static { row(CASE_SEND_R, "case.send.r", NONE, "rr>", NEXT, does(OFFERS, SENDS)); }
  /** The immediate is 1 if there is a default. */
  public static final int SELECT = 198; static { row(SELECT, "select", INT, ">", MAY_STOP, does(SELECTS, PARKS)); }
  /** The number of the chosen case, or -1 for the default. */
  public static final int SELECTED = 199; static { row(SELECTED, "selected", NONE, ">w", NEXT); }

  // More for slices.
  /** A length, then an unsigned index, which it leaves. Panics if that would pass for a negative one. */
  public static final int CHECK_UNSIGNED = 200; static { row(CHECK_UNSIGNED, "check.unsigned", NONE, "ww>w", MAY_PANIC); }
  /** Makes room as an append of so many elements would, and leaves them to be set. */
  public static final int EXTEND = 201; static { row(EXTEND, "extend", TYPE, "rw>r", MAY_PANIC, writes(0, APPENDED, 1)); }

  // Only in code that is compiled for a debugger.
  /** A place where a debugger may stop. Leaves how many such the machine has passed, this one included. */
  public static final int STATEMENT = 203; static { row(STATEMENT, "statement", NONE, ">w", NEXT); }

  private Op() {}

  public static Instruction describe(int opcode) {
    return ROWS[opcode];
  }

  private static void row(
      int opcode, String name, Immediates immediates, String picture, Instruction.Flow flow, Effects... effects) {
    ROWS[opcode] = Instruction.declare(name, immediates, picture, flow, effects);
  }
}
