// The controls that Take control and the challenges put on the stage.
export const moveOf = (page, member) =>
  page
    .getByRole('listitem', { name: member, exact: true })
    .getByRole('button', { name: new RegExp(`^${member}: `) });
export const mailMenu = (page, member) =>
  page.getByRole('button', { name: `What can go wrong with the newest message to ${member}` });
export const memberMenu = (page, member) =>
  page.getByRole('button', { name: `Faults and other actions for ${member}` });
export const headline = (page) => page.locator('.tools').getByRole('heading', { level: 2 });

export async function move(page, member, times) {
  for (let count = 0; count < times; count++) await moveOf(page, member).click();
}
