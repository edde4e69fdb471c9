import type { ReactNode } from "react";
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from "react-aria-components";

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly { readonly title: string; readonly body: ReactNode }[];
}

/** Tabs within a page. Tabs that are addresses are links with `class="tab"` and `aria-current` in a `.tab-list`. */
export function Tabs({ label, tabs }: TabsProps): ReactNode {
  return (
    <AriaTabs className="stack">
      <TabList aria-label={label} className="tab-list no-print">
        {tabs.map(({ title }) => (
          <Tab key={title} id={title} className="tab">
            {title}
          </Tab>
        ))}
      </TabList>
      {tabs.map(({ title, body }) => (
        <TabPanel key={title} id={title}>
          {body}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
