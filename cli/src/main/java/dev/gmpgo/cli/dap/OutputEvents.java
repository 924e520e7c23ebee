package dev.gmpgo.cli.dap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;

/**
 * One of the program's streams, as events. A character that a write cuts in two waits for its end.
 */
final class OutputEvents extends OutputStream {
  private final IDebugProtocolClient client;
  private final String category;
  private final CharsetDecoder decoder =
      UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
  private ByteBuffer rest = ByteBuffer.allocate(0);

  OutputEvents(IDebugProtocolClient client, String category) {
    this.client = client;
    this.category = category;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    rest =
        ByteBuffer.allocate(rest.remaining() + length).put(rest).put(bytes, offset, length).flip();
    CharBuffer text = CharBuffer.allocate(rest.remaining());
    decoder.decode(rest, text, /* endOfInput= */ false);
    send(text.flip().toString());
  }

  void send(String text) {
    if (!text.isEmpty()) {
      OutputEventArguments event = new OutputEventArguments();
      event.setCategory(category);
      event.setOutput(text);
      client.output(event);
    }
  }
}
