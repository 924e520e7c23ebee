package dev.gmpgo.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.function.Supplier;

/**
 * Go's byte streams, as UTF-8, over the reader and writers of whichever script context is current.
 */
final class ScriptStreams {
  private ScriptStreams() {}

  /** A character may be split between two writes. */
  static OutputStream to(Supplier<Writer> writer) {
    CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    return new OutputStream() {
      private ByteBuffer rest = ByteBuffer.allocate(0);

      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        rest =
            ByteBuffer.allocate(rest.remaining() + length)
                .put(rest)
                .put(bytes, offset, length)
                .flip();
        CharBuffer text = CharBuffer.allocate(rest.remaining());
        decoder.decode(rest, text, /* endOfInput= */ false);
        writer.get().append(text.flip()).flush();
      }
    };
  }

  /** It takes from the reader one character at a time, so that none is lost to a later context. */
  static InputStream from(Supplier<Reader> reader) {
    return new InputStream() {
      private InputStream character = InputStream.nullInputStream();

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        if (character.available() == 0) {
          int first = reader.get().read();
          if (first < 0) {
            return -1;
          }
          String text = String.valueOf((char) first);
          text += Character.isHighSurrogate((char) first) ? (char) reader.get().read() : "";
          character = new ByteArrayInputStream(text.getBytes(UTF_8));
        }
        return character.read(bytes, offset, length);
      }
    };
  }
}
