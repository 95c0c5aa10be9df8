import type { Platform } from '../support/platforms';

const ELF = 0x464c457f;
const MACH_O = 0xfeedfacf;
const DOS = 0x5a4d;
const PE_POINTER = 0x3c;

const PROCESSORS: Record<'linux' | 'darwin' | 'win32', Record<number, string>> = {
  linux: { 0x3e: 'x64', 0xb7: 'arm64' },
  darwin: { 0x01000007: 'x64', 0x0100000c: 'arm64' },
  win32: { 0x8664: 'x64', 0xaa64: 'arm64' },
};

/** The platform that a file's header names, if it is machine code: ELF, Mach-O or PE. */
export function platformOf(bytes: Uint8Array): Platform | undefined {
  if (bytes.length < PE_POINTER + 4) return undefined;
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const named = (system: keyof typeof PROCESSORS, machine: number) =>
    `${system}-${PROCESSORS[system][machine] ?? 'unknown'}`;
  if (file.readUInt32LE(0) === ELF) return named('linux', file.readUInt16LE(18));
  if (file.readUInt32LE(0) === MACH_O) return named('darwin', file.readUInt32LE(4));
  if (file.readUInt16LE(0) !== DOS) return undefined;
  const header = file.readUInt32LE(PE_POINTER);
  const isPe = file.toString('latin1', header, header + 4) === 'PE\0\0';
  return isPe ? named('win32', file.readUInt16LE(header + 4)) : undefined;
}
