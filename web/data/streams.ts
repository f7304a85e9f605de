/** Passes a stream on, and tells the length of each piece as it goes by. */
export function counted(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  onBytes: (count: number) => void,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  return stream.pipeThrough(
    new TransformStream({
      transform(piece, next): void {
        onBytes(piece.length);
        next.enqueue(piece);
      },
    }),
  );
}

export async function bytesOf(stream: ReadableStream): Promise<Uint8Array> {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
