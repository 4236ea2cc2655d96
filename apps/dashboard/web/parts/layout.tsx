import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';

interface Framed {
  title: string;
  /** A quieter line below the title. */
  about?: ComponentChildren;
  /** Controls, across from the title. */
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

type Headed = Pick<Framed, 'about' | 'tools'> & { class: string; title: ComponentChildren };

const Heading = ({ class: classes, title, about, tools }: Headed) => (
  <div class={classes}>
    <div>
      {title}
      {about && <p>{about}</p>}
    </div>
    {tools && <div class="tools">{tools}</div>}
  </div>
);

export function Page({ title, about, tools, children }: Framed) {
  useEffect(() => {
    document.title = `${title} · tforge`;
  }, [title]);
  return (
    <>
      <Heading class="heading page-heading" title={<h1>{title}</h1>} about={about} tools={tools} />
      <div class="grid">{children}</div>
    </>
  );
}

/** `span` is how many of the page's twelve columns it takes. */
export const Card = ({ title, about, tools, children, span = 12 }: Framed & { span?: number }) => (
  <section class={`card span-${span}`} aria-label={title}>
    <Heading class="heading" title={<h2>{title}</h2>} about={about} tools={tools} />
    {children}
  </section>
);

interface StatProps {
  label: string;
  value: string;
  badge?: ComponentChildren;
  isGood?: boolean;
  children?: ComponentChildren;
}

export const Stat = ({ label, value, badge, isGood, children }: StatProps) => (
  <section class={`card stat span-3 ${isGood ? 'good' : ''}`} aria-label={label}>
    <h2>{label}</h2>
    <p class="stat-value">
      <strong>{value}</strong>
      {badge}
    </p>
    <p class="quiet">{children}</p>
  </section>
);

export type Tone = 'plain' | 'good' | 'warn' | 'bad' | 'busy';

export const Badge = ({
  tone = 'plain',
  title,
  children,
}: {
  tone?: Tone;
  title?: string;
  children: ComponentChildren;
}) => (
  <span class={`badge ${tone}`} title={title}>
    {children}
  </span>
);
