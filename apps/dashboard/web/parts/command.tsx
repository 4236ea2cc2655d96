import { useState } from 'preact/hooks';
import { IconButton } from './icon.tsx';

const CONFIRM_MS = 1500;

/** Something to type, with a button that copies it. */
export function Command({ text }: { text: string }) {
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRM_MS);
  }
  return (
    <span class="command">
      <code>{text}</code>
      <IconButton icon={isCopied ? 'check' : 'copy'} label={`Copy ${text}`} onClick={copy} />
    </span>
  );
}

/** One of tforge's own messages, in which backticks mark code. */
export const Message = ({ text }: { text: string }) => (
  <>
    {text
      .split('`')
      .map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece))}
  </>
);
